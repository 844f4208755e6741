#include "core/formats/image/image_file.h"

#include <tinyexr.h>

#include <cstdlib>
#include <memory>

namespace luxbench {

Result<std::string> encodeExr(const LinearImage& image)
{
    // The format wants each channel on its own, in alphabetical order.
    constexpr std::string_view names = "BGR";
    std::array<std::vector<float>, 3> planes;
    std::array<unsigned char*, 3> planeBytes{};
    std::array<EXRChannelInfo, 3> channels{};
    std::array<int, 3> types{TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT};
    for (std::size_t channel = 0; channel < names.size(); ++channel) {
        planes[channel].reserve(image.pixels.size());
        for (const LinearPixel& pixel : image.pixels) {
            planes[channel].push_back(pixel[2 - channel]);
        }
        planeBytes[channel] = reinterpret_cast<unsigned char*>(planes[channel].data());
        channels[channel].name[0] = names[channel];
    }

    EXRImage content;
    InitEXRImage(&content);
    content.images = planeBytes.data();
    content.num_channels = 3;
    content.width = image.width;
    content.height = image.height;
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = 3;
    header.channels = channels.data();
    header.pixel_types = types.data();
    header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;

    unsigned char* memory = nullptr;
    const std::size_t size =
        image.pixels.empty() ? 0 : SaveEXRImageToMemory(&content, &header, &memory, nullptr);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(memory, std::free);
    if (size == 0) {
        return failure(translatable("core", "The picture could not be encoded as EXR"));
    }
    return std::string(reinterpret_cast<const char*>(memory), size);
}

} // namespace luxbench
