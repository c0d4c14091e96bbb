/* Debian's compiler runtime for WebAssembly was built with a stack protector, and its C library
 * does not define what that needs. The names are the compiler's. */

unsigned long __stack_chk_guard = 0x5bd1e995; // NOLINT(bugprone-reserved-identifier)

void __stack_chk_fail(void) { // NOLINT(bugprone-reserved-identifier)
    __builtin_trap();
}
