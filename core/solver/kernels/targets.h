#pragma once

// Include this before Highway. Vectors of no fixed size cannot be members of a struct, and SSSE3 adds
// nothing.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
