#pragma once

#include "core/advice/presets/presets.h"
#include "core/scene/scene.h"

// Finding presets, and keeping a studio's own.
namespace luxbench {

/// "Lamp", "Scene" and so on.
Message nameOf(PresetKind kind);

/// For display. A stock preset's words are translated, and a studio's stay as they were typed.
Message nameOf(const Preset& preset);
Message noteOf(const Preset& preset);
Message nameOf(const Band& band);

/// Its figures in a line, each with its range: "800 lm (400 to 1,600), 2,700 K".
Message figuresOf(const Preset& preset);

/// Whether each word of `query` is in its name, its kind or a lamp's shape, in any case.
bool matches(const Preset& preset, std::string_view query);

/// A local light makes a lamp, the sun or the sky light a scene, a volume an exposure, a meter with a target
/// a guide, and a shape a luminance if it glows and otherwise an albedo. It takes the actor's label.
Result<Preset> presetFrom(const Scene& scene, const Actor& actor);

/// Each takes the place of one of the same kind and name, or else goes last.
void mergePresets(std::vector<Preset>& library, const std::vector<Preset>& more);

/// As loadPresets, but a file that is not there yet holds none.
Result<std::vector<Preset>> loadPresetsIfAny(const std::string& path);

/// Merges them into the file. A file that cannot be read is left as it is.
Result<void> savePresetsInto(const std::string& path, const std::vector<Preset>& more);

} // namespace luxbench
