#include "app/cli/output_file.h"

#include "core/base/files.h"
#include "core/project/open_scene.h"
#include "core/project/replaced_input.h"

#include <algorithm>

namespace luxbench::cli {
namespace {

bool isReplacedByOutput(const Arguments& arguments, const std::string& input)
{
    return std::ranges::any_of(arguments.all(input), [&arguments](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::equivalent(toPath(path), toPath(arguments.text("--output")), ignored);
    });
}

Messages lossesOfInput(const Arguments& arguments, std::string_view oldBytes, std::string_view newBytes)
{
    if (oldBytes == newBytes) {
        return {};
    }
    if (isReplacedByOutput(arguments, "SCENE")) {
        return lostFromSceneFile(oldBytes, newBytes, arguments.text("SCENE"), arguments.text("--encoding"));
    }
    return {Message::verbatim(
        isReplacedByOutput(arguments, "FILE")
            ? "The new file lacks the maker's own table of angles, and any lamp and tilt data."
            : "The new file lacks all that was read from it.")};
}

Messages writeGuardingInputs(const Arguments& arguments, std::string_view bytes,
                             const std::function<Result<Messages>()>& write)
{
    if (std::ranges::none_of(std::array{"SCENE", "FILE", "--targets", "--ini", "--file"},
                             [&](const char* input) { return isReplacedByOutput(arguments, input); })) {
        return orRefuse(write());
    }
    const std::string path = arguments.text("--output");
    const std::string old = orRefuse(readSceneFile(path));
    return orRefuse(writeKeepingOld(path, old, lossesOfInput(arguments, old, bytes), write));
}

} // namespace

Messages writeOutputFile(const Arguments& arguments, const Output& output, const OutputFormat& format)
{
    return writeGuardingInputs(arguments, output.text,
                               [&] { return saveOutput(output, format, arguments.text("--output")); });
}

Messages writeOutputFile(const Arguments& arguments, const Scene& scene)
{
    const std::string path = arguments.text("--output");
    const OutputFormat& format = *orRefuse(outputFormatFor(path));
    return writeOutputFile(arguments, orRefuse(outputFor(scene, format, path)), format);
}

Messages writeOutputFile(const Arguments& arguments, std::string_view bytes,
                         const std::function<Result<void>()>& write)
{
    return writeGuardingInputs(arguments, bytes, [&write] { return write().map([] { return Messages(); }); });
}

} // namespace luxbench::cli
