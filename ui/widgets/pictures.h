#pragma once

#include "core/formats/image/image_file.h"

#include <QImage>

namespace luxbench {

QImage toQImage(const DisplayImage& image);

} // namespace luxbench
