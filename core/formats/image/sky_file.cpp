#include "core/formats/image/sky_file.h"

#include "core/base/files.h"

#include <stb/stb_image.h>
#include <tinyexr.h>

#include <cstdlib>
#include <memory>
#include <optional>

namespace luxbench {
namespace {

constexpr double maxSkyPixels = 16384.0 * 8192.0;

LinearImage imageOfFloats(const float* values, int width, int height, std::size_t channels)
{
    LinearImage image(width, height);
    for (LinearPixel& pixel : image.pixels) {
        pixel = {values[0], values[1], values[2]};
        values += channels;
    }
    return image;
}

std::optional<LinearImage> decodeHdr(const unsigned char* bytes, int size)
{
    int width = 0;
    int height = 0;
    // A run holds at most 127 values in two bytes.
    if (stbi_is_hdr_from_memory(bytes, size) == 0 ||
        stbi_info_from_memory(bytes, size, &width, &height, nullptr) == 0 || std::min(width, height) <= 0 ||
        1.0 * width * height > std::min(maxSkyPixels, 16.0 * size)) {
        return std::nullopt;
    }
    const std::unique_ptr<float, void (*)(void*)> values(
        stbi_loadf_from_memory(bytes, size, &width, &height, nullptr, 3), stbi_image_free);
    return values ? std::optional(imageOfFloats(values.get(), width, height, 3)) : std::nullopt;
}

std::optional<LinearImage> decodeExr(const unsigned char* bytes, std::size_t size)
{
    float* decoded = nullptr;
    int width = 0;
    int height = 0;
    const bool isRead = LoadEXRFromMemory(&decoded, &width, &height, bytes, size, nullptr) == TINYEXR_SUCCESS;
    const std::unique_ptr<float, void (*)(void*)> values(isRead ? decoded : nullptr, std::free);
    return values ? std::optional(imageOfFloats(values.get(), width, height, 4)) : std::nullopt;
}

} // namespace

bool isSkyPicturePath(const std::string& path)
{
    return extensionOf(path) == ".hdr" || extensionOf(path) == ".exr";
}

Result<SkyDome> readSkyPicture(std::string_view bytes, const std::string& name)
{
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const std::optional<LinearImage> image = extensionOf(name) == ".exr"
                                                 ? decodeExr(data, bytes.size())
                                                 : decodeHdr(data, static_cast<int>(bytes.size()));
    if (!image) {
        return failure(translatable("core", "this is not an HDR or EXR picture that Luxbench can read"));
    }
    return skyDomeOfPicture(name, *image);
}

Result<SkyDome> loadSkyPicture(const std::string& path)
{
    return readFile(path).and_then([&path](const std::string& bytes) {
        return inFile(readSkyPicture(bytes, fromPath(toPath(path).filename())), path);
    });
}

} // namespace luxbench
