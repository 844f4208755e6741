#pragma once

#include "core/base/message.h"
#include "core/formats/image/image_file.h"

namespace luxbench {

/// For HTML and XML, between tags or in quotes.
std::string escapedForMarkup(std::string_view text);

/// Builds an HTML file. All text goes in as a Message and is escaped, so that none can become markup.
class HtmlPage {
public:
    struct Cell {
        Message text;
        std::string_view style; ///< A class of the style sheet.
        Message smallPrint;
        std::string link; ///< The anchor of a heading.
    };
    using Row = std::vector<Cell>;

    /// Without a translator the page is in English.
    HtmlPage(const Message& title, Message::Translator translate);

    void heading(int level, const Message& text);
    void anchoredHeading(int level, const Message& text, const std::string& anchor);
    /// Takes this folder off the front of every path in the text that follows.
    void hideFolder(std::string folder) { hiddenFolder_ = std::move(folder); }
    void paragraph(const Message& text, std::string_view style = {});
    void table(const Messages& headings, const std::vector<Row>& rows);
    /// With each column's share of the width, which a PDF does not work out well by itself.
    void sizedTable(const Messages& headings, const std::vector<int>& percents, const std::vector<Row>& rows);
    void image(const DisplayImage& image, const Message& description);
    /// In rows of `columns`, each over its caption.
    void gallery(const std::vector<std::pair<DisplayImage, Message>>& pictures, std::size_t columns);
    /// A strip of colours, each with its label.
    void legend(const std::vector<std::pair<Message, Srgb8>>& entries);

    [[nodiscard]] std::string finish() &&;

private:
    [[nodiscard]] std::string escaped(const Message& message) const;

    [[nodiscard]] std::string imageTag(const DisplayImage& image, const Message& description,
                                       int width) const;

    Message::Translator translate_;
    std::string hiddenFolder_;
    std::string html_;
};

} // namespace luxbench
