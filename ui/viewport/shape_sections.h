#pragma once

#include "ui/document/document.h"
#include "ui/viewport/section_layer.h"

namespace luxbench {

/// The shapes and rooms in a plan or an elevation. The backdrop is a layer of its own, so that an edit does
/// not cut or draw it again.
class ShapeSections : public QObject {
    Q_OBJECT

public:
    explicit ShapeSections(QObject* owner);

    void follow(const Document& document, const Projection& projection, double pixelRatio);
    void paint(QPainter& painter, const Projection& projection) const;
    /// The shape whose edge, or solid part, is under `pixel`.
    [[nodiscard]] std::optional<ActorId> actorAt(QPointF pixel, const Projection& projection) const;

Q_SIGNALS:
    void changed();

private:
    SectionLayer backdrop_{this};
    SectionLayer actors_{this};
};

} // namespace luxbench
