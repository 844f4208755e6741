#pragma once

#include "app/cli/command.h"
#include "core/formats/scene_output.h"

// Every file of -o that could be an input too is written here, so that none is lost.
namespace luxbench::cli {

/// Each returns its notes, and refuses if the file cannot be written.
Messages writeOutputFile(const Arguments& arguments, const Output& output, const OutputFormat& format);
Messages writeOutputFile(const Arguments& arguments, const Scene& scene);
/// `write` puts `bytes` in the file.
Messages writeOutputFile(const Arguments& arguments, std::string_view bytes,
                         const std::function<Result<void>()>& write);

} // namespace luxbench::cli
