#include "core/formats/gltf/gltf_files.h"

#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace luxbench {
namespace {

std::string percentDecoded(std::string_view uri)
{
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned code = 0;
        const char* const digits = std::to_address(uri.begin()) + at + 1;
        const bool isEscape = uri[at] == '%' && at + 2 < uri.size() &&
                              std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        text += isEscape ? static_cast<char>(code) : uri[at];
        at += isEscape ? 2 : 0;
    }
    return text;
}

} // namespace

Result<std::string> readBesideGltf(const std::string& modelPath, std::string_view uri)
{
    namespace fs = std::filesystem;
    const std::string name = replaced(percentDecoded(uri), "\\", "/");
    const auto refused =
        failure(translatable("core", "\"%1\" is not a plain file beside the model").arg(excerpt(uri)));
    if (name.find(':') != std::string::npos || std::ranges::any_of(name, isControlCharacter)) {
        return refused;
    }
    fs::path path = toPath(modelPath).parent_path();
    std::error_code ignored;
    for (const std::string_view step : split(name, '/')) {
        path /= toPath(step);
        if (step.empty() || step == ".." || fs::is_symlink(fs::symlink_status(path, ignored))) {
            return refused;
        }
    }
    if (!fs::exists(path, ignored)) {
        return failure(translatable("core", "\"%1\" is missing from its folder").arg(excerpt(name)));
    }
    return fs::is_regular_file(path, ignored) ? readFile(fromPath(path)) : refused;
}

Result<std::string> readGltfAttachment(const GltfModel& model, const tinygltf::Value& attachment)
{
    if (const tinygltf::Value& uri = gltfMember(attachment, {"uri"}); uri.IsString()) {
        const std::string_view text = uri.Get<std::string>();
        if (!text.starts_with("data:")) {
            return readBesideGltf(model.path, text);
        }
        const std::string_view data = text.substr(text.find(',') + 1);
        const bool isBase64 = text.substr(0, text.find(',')).ends_with(";base64");
        return isBase64 ? bytesOfBase64(data) : percentDecoded(data);
    }
    return gltfViewBytes(model, gltfIndex(gltfMember(attachment, {"bufferView"})))
        .map([](std::span<const unsigned char> bytes) { return std::string(bytes.begin(), bytes.end()); });
}

} // namespace luxbench
