#pragma once

#include "core/base/result.h"
#include "core/photometry/light_profile.h"

#include <string_view>

// A manufacturer's photometric file: IES LM-63 or EULUMDAT.
namespace luxbench {

/// The whole sphere at every quarter of a degree takes about half of this.
inline constexpr std::size_t mostLuminaireBytes = std::size_t{16} << 20U;

/// Something in a file that the engine's importer gets wrong. A clean file has none.
struct ImportTrouble {
    enum class Effect { Refuses, Misreads };
    Effect effect;
    std::string_view code;
    Message sentence;
};

struct LuminaireFile {
    LightProfile profile;
    std::string format; ///< "IES LM-63-2002, type C"
    /// Who made and measured it, as IES header lines: "[MANUFAC] ...".
    std::vector<std::string> keywords;
    /// Of the luminous opening, as IES has them: negative for a round one.
    double widthMetres = 0.0;
    double lengthMetres = 0.0;
    double heightMetres = 0.0;
    double ballastFactor = 1.0;
    double watts = 0.0;
    Messages notes; ///< What was assumed, or not applied.
    std::vector<ImportTrouble> troubles;
};

/// By the extension: .ies or .ldt.
bool isLuminairePath(std::string_view path);

/// Goes by the content. `name` becomes the profile's, and names the file in an error.
Result<LuminaireFile> readLuminaire(std::string_view bytes, const std::string& name);
Result<LuminaireFile> loadLuminaire(const std::string& path);
/// The same, for a text that may be in `encoding`; see decodeTextIn.
Result<LuminaireFile> readLuminaireIn(std::string_view bytes, const std::string& name,
                                      const std::string& encoding);
Result<LuminaireFile> loadLuminaireIn(const std::string& path, const std::string& encoding);

/// The same light as plain type C, in the form that the engine reads rightly.
std::string writeCleanIes(const LuminaireFile& file);
Result<void> saveCleanIes(const LuminaireFile& file, const std::string& path);

} // namespace luxbench
