#include "core/formats/image/image_file.h"

#include <stb/stb_image_write.h>

namespace luxbench {

Result<std::string> encodePng(const DisplayImage& image)
{
    constexpr int channels = 3;
    static_assert(sizeof(Srgb8) == channels);
    std::string bytes;
    const auto collect = [](void* into, void* data, int size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    if (image.pixels.empty() || stbi_write_png_to_func(collect, &bytes, image.width, image.height, channels,
                                                       image.pixels.data(), 0) == 0) {
        return failure(translatable("core", "The picture could not be encoded as PNG"));
    }
    return bytes;
}

} // namespace luxbench
