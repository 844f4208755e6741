#pragma once

#include "core/link/checking.h"
#include "core/link/pushing.h"
#include "ui/document/document.h"

// None of these waits. Each calls `proceed` if the artist says so.
namespace luxbench {

/// The warnings and the changes, before anything is sent.
void confirmPush(QWidget& parent, const PushPlan& plan, const std::function<void()>& proceed);

void offerToOverwrite(QWidget& parent, const Pushed& pushed, const std::function<void()>& proceed);

void offerEditorsValues(QWidget& parent, Document& document, const ChangeSet& conflicts);

void showCheckReport(QWidget& parent, Document& document, const EditorCheck& check);

} // namespace luxbench
