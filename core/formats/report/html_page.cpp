#include "core/formats/report/html_page.h"

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/formats/image/image_file.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

constexpr std::string_view styleSheet = R"(
body { font-family: Inter, "Segoe UI", sans-serif; font-size: 10pt; color: #1c1e22; background-color: #ffffff; }
@media screen { body { max-width: 64em; margin: 2em auto; padding: 0 1em; } img { max-width: 100%; height: auto; } }
@media print { tr, img { break-inside: avoid; } h2, h3 { break-after: avoid; } img { max-width: 100%; height: auto; } }
p, h1, h2 { overflow-wrap: anywhere; }
a { color: #1a56a8; text-decoration: none; }
.verdict { font-size: 14pt; font-weight: 600; }
.gallery td { border: none; }
h2 { margin-top: 28px; } h3 { margin-top: 20px; margin-bottom: 6px; }
table { border-collapse: collapse; margin-bottom: 8px; }
th { background-color: #eceef1; text-align: left; }
td { border-bottom: 1px solid #d8dbe0; vertical-align: top; overflow-wrap: break-word; }
td.names, td .small { overflow-wrap: anywhere; }
.error { color: #b3261e; font-weight: 600; } .warning { color: #8a5a00; font-weight: 600; }
.note, .muted { color: #5f6570; } .small { color: #5f6570; font-size: 8pt; } .strong { font-weight: 600; }
)";

std::string classAttribute(std::string_view style)
{
    return style.empty() ? std::string() : fmt::format(" class=\"{}\"", style);
}

} // namespace

HtmlPage::HtmlPage(const Message& title, Message::Translator translate) : translate_(std::move(translate))
{
    html_ = fmt::format("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<title>{}</title>\n"
                        "<style>{}</style>\n</head>\n<body>\n",
                        escaped(title), styleSheet);
    heading(1, title);
}

std::string HtmlPage::escaped(const Message& message) const
{
    const std::string text = translate_ ? message.render(translate_) : message.english();
    return escapedForMarkup(hiddenFolder_.empty() ? text : replaced(text, hiddenFolder_, ""));
}

std::string escapedForMarkup(std::string_view plain)
{
    std::string text;
    for (const char character : plain) {
        if (std::string_view("&<>\"'").find(character) == std::string_view::npos) {
            text += isControlCharacter(character) ? ' ' : character;
        } else {
            text += character == '&'   ? "&amp;"
                    : character == '<' ? "&lt;"
                    : character == '>' ? "&gt;"
                    : character == '"' ? "&quot;"
                                       : "&#39;";
        }
    }
    return text;
}

void HtmlPage::heading(int level, const Message& text)
{
    html_ += fmt::format("<h{0}>{1}</h{0}>\n", level, escaped(text));
}

void HtmlPage::anchoredHeading(int level, const Message& text, const std::string& anchor)
{
    html_ += fmt::format("<h{0} id=\"{2}\">{1}</h{0}>\n", level, escaped(text), anchor);
}

void HtmlPage::paragraph(const Message& text, std::string_view style)
{
    html_ += fmt::format("<p{}>{}</p>\n", classAttribute(style), escaped(text));
}

void HtmlPage::table(const Messages& headings, const std::vector<Row>& rows)
{
    sizedTable(headings, {}, rows);
}

void HtmlPage::sizedTable(const Messages& headings, const std::vector<int>& percents,
                          const std::vector<Row>& rows)
{
    if (rows.empty()) {
        return;
    }
    html_ += "<table width=\"100%\" cellspacing=\"0\" cellpadding=\"4\">\n<thead><tr>";
    for (std::size_t column = 0; column < headings.size(); ++column) {
        html_ += fmt::format("<th align=\"left\"{}>{}</th>",
                             column < percents.size() ? fmt::format(" width=\"{}%\"", percents[column]) : "",
                             escaped(headings[column]));
    }
    html_ += "</tr></thead>\n";
    for (const Row& row : rows) {
        html_ += "<tr>";
        for (const auto& [text, style, smallPrint, link] : row) {
            html_ += fmt::format("<td{}>{}", classAttribute(style),
                                 link.empty() ? escaped(text)
                                              : fmt::format("<a href=\"#{}\">{}</a>", link, escaped(text)));
            if (!smallPrint.isEmpty()) {
                html_ += fmt::format("<br><span class=\"small\">{}</span>", escaped(smallPrint));
            }
            html_ += "</td>";
        }
        html_ += "</tr>\n";
    }
    html_ += "</table>\n";
}

std::string HtmlPage::imageTag(const DisplayImage& image, const Message& description, int width) const
{
    const Result<std::string> png = encodePng(image);
    return png ? fmt::format("<img alt=\"{}\" width=\"{}\" height=\"{}\" src=\"data:image/png;base64,{}\">",
                             escaped(description), width, image.height * width / image.width, base64Of(*png))
               : escaped(png.error().message());
}

void HtmlPage::image(const DisplayImage& image, const Message& description)
{
    html_ += "<p>" + imageTag(image, description, image.width) + "</p>\n";
}

void HtmlPage::gallery(const std::vector<std::pair<DisplayImage, Message>>& pictures, std::size_t columns)
{
    constexpr int pageWidth = 640;
    html_ += "<table class=\"gallery\" cellspacing=\"0\" cellpadding=\"3\">\n<tr>";
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const auto& [picture, caption] = pictures[index];
        html_ += fmt::format("{}<td>{}<br><span class=\"small\">{}</span></td>",
                             index > 0 && index % columns == 0 ? "</tr>\n<tr>" : "",
                             imageTag(picture, caption, pageWidth / static_cast<int>(columns) - 6),
                             escaped(caption));
    }
    html_ += "</tr></table>\n";
}

void HtmlPage::legend(const std::vector<std::pair<Message, Srgb8>>& entries)
{
    html_ += "<table cellspacing=\"0\" cellpadding=\"4\"><tr>";
    for (const auto& [label, colour] : entries) {
        html_ += fmt::format("<td style=\"background-color: #{:02x}{:02x}{:02x}; color: {}\">{}</td>",
                             colour.red, colour.green, colour.blue,
                             luminanceOf(toLinear(colour)) > 0.2 ? "black" : "white", escaped(label));
    }
    html_ += "</tr></table>\n";
}

std::string HtmlPage::finish() &&
{
    return std::move(html_) + "</body>\n</html>\n";
}

} // namespace luxbench
