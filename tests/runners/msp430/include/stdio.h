/* As much of the C library as the embedded tests use. */
int putchar(int c);
