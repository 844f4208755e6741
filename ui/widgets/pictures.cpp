#include "ui/widgets/pictures.h"

namespace luxbench {

QImage toQImage(const DisplayImage& image)
{
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                  static_cast<qsizetype>(sizeof(Srgb8)) * image.width, QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace luxbench
