#include "core/formats/assets/texture.h"

#include "core/formats/assets/payload.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <memory>

namespace luxbench {
namespace {

constexpr int maxTextureSide = 8192;

/// A PNG or a JPEG, with its channels in the file's order.
Image<Bgra8> decodePicture(std::string_view file, int maxSide)
{
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    // The library knows other formats too, which the editor never puts here.
    requireLayout((file.starts_with("\x89PNG") || file.starts_with("\xFF\xD8")) &&
                  stbi_info_from_memory(bytes, size, &width, &height, nullptr) != 0 && width > 0 &&
                  height > 0 && std::max(width, height) <= maxSide);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes, size, &width, &height, nullptr, 4), stbi_image_free);
    requireLayout(pixels != nullptr);
    Image<Bgra8> image(width, height);
    std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(Bgra8));
    return image;
}

/// Within each tile, a row is saved as its difference from the row above.
void undoDifferences(std::string& bytes, std::size_t rowBytes, std::size_t rows, std::size_t pixelBytes)
{
    const std::size_t columns = (rowBytes + 4095) / 4096;
    const std::size_t columnBytes =
        columns == 1 ? rowBytes : ((rowBytes + columns / 2) / columns + 63) / 64 * 64;
    for (std::size_t left = 0; left < rowBytes; left += columnBytes) {
        const std::size_t width = std::min(columnBytes, rowBytes - left);
        std::size_t tiles = std::max<std::size_t>(width / pixelBytes * rows / 32768, 1);
        while (tiles > 512) {
            tiles /= 2;
        }
        const std::size_t tileRows = (rows + tiles - 1) / tiles;
        for (std::size_t row = 0; row < rows; ++row) {
            char* here = &bytes[row * rowBytes + left];
            if (row % tileRows != 0) {
                std::transform(here, here + width, here - rowBytes, here, std::plus());
            }
        }
    }
}

template <class Pixel>
Image<Pixel> sourceOf(const Package& package, const Tags& tags, std::string_view format)
{
    const Tags source = tags.members("Source");
    const int width = source.integer("SizeX", 0);
    const int height = source.integer("SizeY", 0);
    requireLayout(std::min(width, height) > 0 && std::max(width, height) <= maxTextureSide);
    const std::string compression =
        source.isOn("bPNGCompressed") ? "TSCF_PNG" : source.name("CompressionFormat");
    const bool isFile =
        std::same_as<Pixel, Bgra8> && (compression == "TSCF_PNG" || compression == "TSCF_JPEG");
    const bool isPlain = compression.empty() || compression == "TSCF_None";
    if (source.name("Format") != format || !(isFile || isPlain || compression == "TSCF_UEDELTA")) {
        throw Unreadable(translatable("core", "its pixels are stored as %1, which Luxbench cannot read")
                             .arg(source.name("Format") + " " + compression));
    }
    ByteReader reader = tags.ownData();
    reader.skip(2);
    std::string payload = takePayload(package, reader);
    if constexpr (std::same_as<Pixel, Bgra8>) {
        if (isFile) {
            Image<Bgra8> image = decodePicture(payload, std::max(width, height));
            requireLayout(image.width == width && image.height == height);
            // A PNG is saved with blue in its red channel already.
            if (compression == "TSCF_JPEG") {
                std::ranges::for_each(image.pixels, [](Bgra8& pixel) { std::swap(pixel[0], pixel[2]); });
            }
            return image;
        }
    }
    const std::size_t rowBytes = static_cast<std::size_t>(width) * sizeof(Pixel);
    const auto rows = static_cast<std::size_t>(height);
    requireLayout(payload.size() >= rowBytes * rows);
    if (!isPlain) {
        undoDifferences(payload, rowBytes, rows, sizeof(Pixel));
    }
    Image<Pixel> image(width, height);
    std::memcpy(image.pixels.data(), payload.data(), rowBytes * rows);
    return image;
}

using HalfPixel = std::array<std::uint16_t, 4>;

/// The engine samples a texel at its centre, and holds the outer ones to the ends.
std::vector<double> texelAngles(int count, double rangeDegrees)
{
    std::vector<double> angles{0.0};
    for (int texel = 0; count > 1 && texel < count; ++texel) {
        angles.push_back((texel + 0.5) / count * rangeDegrees);
    }
    angles.push_back(rangeDegrees);
    return angles;
}

bool isRound(const Image<HalfPixel>& table)
{
    return std::equal(table.pixels.begin() + table.width, table.pixels.end(), table.pixels.begin());
}

} // namespace

Result<Image<Bgra8>> readTexture(const Package& package, ObjectIndex texture)
{
    return unlessDamaged([&] { return sourceOf<Bgra8>(package, Tags(package, texture), "TSF_BGRA8"); });
}

std::optional<Image<Bgra8>> thumbnailOf(const Package& package)
{
    Result<Image<Bgra8>> image = unlessDamaged([&package] {
        constexpr int maxSide = 1024;
        ByteReader table = package.readerAt(package.offsets().thumbnails);
        requireLayout(package.offsets().thumbnails > 0 && table.count(12) > 0);
        table.string();
        table.string();
        ByteReader entry = package.readerAt(table.integer());
        entry.skip(8);
        return decodePicture(entry.list(1), maxSide);
    });
    return image ? std::optional(std::move(*image)) : std::nullopt;
}

Rgb meanColourOf(const Image<Bgra8>& image, double share, bool isSrgb)
{
    std::array<double, 256> linear{};
    for (std::size_t level = 0; level < linear.size(); ++level) {
        const double encoded = static_cast<double>(level) / 255.0;
        linear[level] = isSrgb ? decodeSrgb(encoded) : encoded;
    }
    const auto marginOf = [share](int side) { return static_cast<int>(side * (1.0 - share) / 2.0); };
    const int left = marginOf(image.width);
    const int top = marginOf(image.height);
    Rgb sum = Rgb::Zero();
    for (int row = top; row < image.height - top; ++row) {
        for (int column = left; column < image.width - left; ++column) {
            const Bgra8& pixel = image.at(column, row);
            sum += Rgb(linear[pixel[2]], linear[pixel[1]], linear[pixel[0]]);
        }
    }
    return sum / (1.0 * (image.width - 2 * left) * (image.height - 2 * top));
}

Result<SkyDome> readCubemap(const Package& package, ObjectIndex texture)
{
    if (texture <= 0 || package.classNameOf(texture) != "TextureCube") {
        return failure(translatable("core", "its package holds no such cubemap"));
    }
    const auto read = [&] {
        const Tags tags(package, texture);
        if (tags.members("Source").integer("NumSlices", 1) != 1) {
            throw Unreadable(translatable("core", "it has six faces, whose order is not known"));
        }
        const auto converted = [](const auto& source, const auto& toLinearPixel) {
            LinearImage image(source.width, source.height);
            std::ranges::transform(source.pixels, image.pixels.begin(), toLinearPixel);
            return image;
        };
        if (tags.members("Source").name("Format") == "TSF_RGBA16F") {
            return converted(sourceOf<HalfPixel>(package, tags, "TSF_RGBA16F"), [](const HalfPixel& pixel) {
                const auto single = [](std::uint16_t bits) {
                    return static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(bits));
                };
                return LinearPixel{single(pixel[0]), single(pixel[1]), single(pixel[2])};
            });
        }
        return converted(sourceOf<Bgra8>(package, tags, "TSF_BGRE8"), [](const Bgra8& pixel) {
            const auto scaled = [&pixel](std::size_t byte) {
                return std::ldexp(static_cast<float>(pixel[byte]), pixel[3] - 136);
            };
            return LinearPixel{scaled(2), scaled(1), scaled(0)};
        });
    };
    return unlessDamaged(read).and_then(
        [&](const LinearImage& image) { return skyDomeOfPicture(package.object(texture).name, image); });
}

Result<LightProfile> readIesAsset(const Package& package, ObjectIndex texture)
{
    if (texture <= 0 || package.classNameOf(texture) != "TextureLightProfile") {
        return failure(translatable("core", "its package holds no such IES profile"));
    }
    return unlessDamaged([&] {
        const Tags tags(package, texture);
        const auto table = sourceOf<HalfPixel>(package, tags, "TSF_RGBA16F");
        const double brightness = tags.number("Brightness", 0.0);
        const double candelasOfOne = brightness * tags.number("TextureMultiplier", 1.0);
        const int rows = isRound(table) ? 1 : table.height;
        requireLayout(std::max(table.width, rows) <= 1024 && brightness > 0.0 && candelasOfOne < 1e12);
        LightProfile profile{package.object(texture).name, texelAngles(table.width, 180.0),
                             texelAngles(rows, 360.0)};
        for (int row = -1; row + 1 < std::ssize(profile.horizontalDegrees); ++row) {
            for (int column = -1; column + 1 < std::ssize(profile.verticalDegrees); ++column) {
                const HalfPixel& texel =
                    table.at(std::clamp(column, 0, table.width - 1), std::clamp(row, 0, rows - 1));
                const double share = static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(texel[0]));
                requireLayout(std::isfinite(share));
                profile.candelas.push_back(std::max(share * candelasOfOne, 0.0));
            }
        }
        profile.peakCandelas = std::ranges::max(profile.candelas);
        requireLayout(profile.peakCandelas > 0.0);
        profile.intensityGain = profile.peakCandelas / brightness;
        return profile;
    });
}

} // namespace luxbench
