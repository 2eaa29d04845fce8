/* The parts of a Jacobian addition, for formula.h's tables or for its calls. */
#ifndef MCV_FORMULAS_H
#define MCV_FORMULAS_H

/* clang-format off */

/* (X, Y) = (X Z^2, Y Z^3), with T as scratch. 3M + 1S. */
#define MCV_SCALE(MUL, SQR, X, Y, Z, T) \
    SQR(T, Z),                          \
    MUL(X, X, T),                       \
    MUL(T, T, Z),                       \
    MUL(Y, Y, T)

/* Meloni, "New point addition formulae for ECC applications" (2007). Adds to (X, Y, Z) the point
 * (X + H, Y + R, Z). It leaves the old point over the new Z as (V, W), in T and H. 5M + 2S.
 * Equal points give (0, 0, 0), and opposite ones Z = 0 and X = R^2. */
#define MCV_ADD_DIFFERENCES(SUB, MUL, SQR, X, Y, Z, H, R, T) \
    MUL(Z, Z, H), /* Z' = Z H            */                  \
    SQR(T, H),                                               \
    MUL(H, T, H), /*      H^3            */                  \
    MUL(T, X, T), /* V  = X H^2          */                  \
    SQR(X, R),                                               \
    SUB(X, X, H),                                            \
    SUB(X, X, T),                                            \
    SUB(X, X, T), /* X' = R^2 - H^3 - 2V */                  \
    MUL(H, Y, H), /* W  = Y H^3          */                  \
    SUB(Y, T, X),                                            \
    MUL(Y, Y, R),                                            \
    SUB(Y, Y, H)  /* Y' = R (V - X') - W */

/* Adds to (X, Y, Z) the affine point (QX, QY), which is overwritten. 8M + 3S. */
#define MCV_ADD_MIXED(SUB, MUL, SQR, X, Y, Z, QX, QY, T) \
    MCV_SCALE(MUL, SQR, QX, QY, Z, T),                   \
    SUB(QX, QX, X), /* H = x Z^2 - X */                  \
    SUB(QY, QY, Y), /* R = y Z^3 - Y */                  \
    MCV_ADD_DIFFERENCES(SUB, MUL, SQR, X, Y, Z, QX, QY, T)

/* clang-format on */

#endif
