#pragma once

#include "core/formats/assets/tags.h"
#include "core/photometry/colour.h"

#include <functional>

namespace luxbench {

/// What the instances above a material set, by parameter name.
struct MaterialParameters {
    std::map<std::string, Eigen::Array4d> values; ///< A scalar fills all four, and a switch is 0 or 1.
    std::map<std::string, std::string> textures;
};

/// The mean linear colour of the texture at a path; empty if it cannot be read.
using MeanOfTexture = std::function<std::optional<Rgb>(const std::string& path)>;

struct GraphValue {
    Eigen::Array4d rgba;
    bool isGuess = false; ///< A texture's mean went into it.
};

/// Works out a material's inputs, as if its surface were even. It refers to all that it is given, and throws
/// Damage.
class MaterialGraph {
public:
    MaterialGraph(const Package& package, const MaterialParameters& parameters,
                  const MeanOfTexture& meanOfTexture)
        : package_(package), parameters_(parameters), meanOfTexture_(meanOfTexture)
    {
    }

    /// Empty where the input leads to a node that is not known. `otherwise` is for one that is not connected.
    std::optional<GraphValue> valueAt(const Tags& holder, std::string_view input,
                                      std::optional<double> otherwise);

private:
    std::optional<GraphValue> valueOfNode(ObjectIndex node);
    [[nodiscard]] std::optional<GraphValue> sourceValue(std::string_view kind, const Tags& node) const;
    std::optional<GraphValue> computedValue(std::string_view kind, const Tags& node);

    const Package& package_;
    const MaterialParameters& parameters_;
    const MeanOfTexture& meanOfTexture_;
    std::map<ObjectIndex, std::optional<GraphValue>> known_;
};

} // namespace luxbench
