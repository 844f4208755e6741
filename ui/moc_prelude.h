#pragma once

// moc 6.4 fails if <compare>, <concepts> or <numbers> is the first standard header that it meets.
#include <version>

// Eigen holds nothing for moc, and reading it takes two thirds of moc's time.
#define EIGEN_CORE_H
#define EIGEN_GEOMETRY_MODULE_H
