#include "core/advice/placing/arrays.h"

#include "core/scene/edits/edits.h"

#include <cmath>

namespace luxbench {

Result<Answer> proposeArray(const Scene& scene, const ActorIds& actors, int columns, int rows,
                            const Vec2& spacingCm)
{
    if (actors.empty() || columns < 1 || rows < 1) {
        return failure(
            translatable("core", "an array needs something to copy, and at least one column and row"));
    }
    if (static_cast<double>(actors.size()) * columns * rows > mostArrayActors) {
        return failure(translatable("core", "an array holds at most %1 actors").arg(mostArrayActors));
    }
    if ((columns > 1 && spacingCm.x() == 0.0) || (rows > 1 && spacingCm.y() == 0.0)) {
        return failure(translatable("core", "with a spacing of 0 the copies would lie on each other"));
    }
    Answer answer{.proposal = {scene}};
    for (int cell = 1; cell < columns * rows; ++cell) {
        const int row = cell / columns;
        duplicateActors(answer.proposal.scene, actors,
                        {spacingCm.x() * (cell % columns), spacingCm.y() * row, 0.0});
    }
    answer.sentence = translatable("core", "Make it %2 by %3, over %4 by %5 cm. New actors: %1.")
                          .arg(answer.proposal.scene.actors.size() - scene.actors.size())
                          .arg(columns)
                          .arg(rows)
                          .arg(std::abs(spacingCm.x()) * (columns - 1))
                          .arg(std::abs(spacingCm.y()) * (rows - 1));
    return answer;
}

} // namespace luxbench
