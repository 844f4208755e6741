#pragma once

#include "core/base/result.h"

#include <string_view>

// Numbers as a spreadsheet in any locale shows them.
namespace luxbench {

struct SheetNumber {
    double value = 0.0;
    std::string unit; ///< What followed it, in lower case.
};

/// "1,500" and "1.500" each have two meanings. The other numbers of a sheet usually settle which.
class SheetNumbers {
public:
    /// A sheet with semicolons is likely to come from a locale where the point groups thousands.
    explicit SheetNumbers(char separator) : doubtsPoints_(separator == ';') {}

    /// Show it every numeric cell before reading any.
    void learnFrom(std::string_view cell);

    [[nodiscard]] Result<SheetNumber> read(std::string_view cell) const;
    [[nodiscard]] Result<double> readWithoutUnit(std::string_view cell) const;

private:
    bool doubtsPoints_;
    bool sawDecimalComma_ = false;
    bool sawDecimalPoint_ = false;
};

} // namespace luxbench
