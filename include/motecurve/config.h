/* Build options. None changes a result, a prototype or the size of a public struct.
 *
 *   MCV_NO_ASM     Use the portable C everywhere.
 *   MCV_SMALL      Trade speed for flash and stack: rolled products, no fixed-base table.
 *   MCV_STRICT_CT  Allow only code whose instructions and addresses are independent of secrets.
 *                  All present code is of that kind, so this changes nothing.
 *   MCV_YIELD()    A statement that runs in every long loop, for example to feed a watchdog.
 *                  Empty by default.
 *
 * Set them with -D, or in a header of your own. That header is motecurve_config.h if the compiler
 * has __has_include and finds one, or the file named by -DMCV_CONFIG_FILE='"name.h"'. Assembly
 * files read it too, so put any C declarations in it under #ifndef __ASSEMBLER__.
 */
#ifndef MCV_CONFIG_H
#define MCV_CONFIG_H

#if defined(MCV_CONFIG_FILE)
#include MCV_CONFIG_FILE
#elif defined(__has_include)
#if __has_include(<motecurve_config.h>)
#include <motecurve_config.h>
#endif
#endif

#ifndef MCV_YIELD
#define MCV_YIELD() ((void)0)
#endif

#endif
