#include "tests/fuzz/readers.h"

#include <cstdlib>
#include <iostream>

namespace {

luxbench::fuzz::Reader chosenReader;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int*, char*** arguments)
{
    const std::string_view program = (*arguments)[0];
    const auto found = luxbench::fuzz::readers().find(program.substr(program.rfind('-') + 1));
    if (found == luxbench::fuzz::readers().end()) {
        std::cerr << "Start this by one of its links, such as fuzz-t3d.\n";
        std::exit(2);
    }
    chosenReader = found->second;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    chosenReader({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
