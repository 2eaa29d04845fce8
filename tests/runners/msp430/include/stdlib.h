/* As much of the C library as the embedded tests use. */
#define EXIT_FAILURE 1
void exit(int status);
