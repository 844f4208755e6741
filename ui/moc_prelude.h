#pragma once

// moc 6.4 fails if <compare>, <concepts> or <numbers> is the first standard header that it meets.
#include <version>
