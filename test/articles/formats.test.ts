import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { checkArticles } from "../../app/articles.ts";
import { loadArticles } from "../../articles/articles.ts";
import { readFolder, rereadFolder } from "../../articles/folder.ts";
import { decodeHtml } from "../../articles/formats/html-encoding.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { scratchFolder } from "../shop/scratch.ts";

const policy = settingsSchema.parse({});
const outline = ({ sections }) => sections.map(({ section }) => [section.heading, section.text]);
const read = (name, content) => readFolder(scratchFolder({ [name]: content }), policy)[0].article;

/** Each page is a list of `[size, y, text]`. */
function pdfOf(pages) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, n) => `${4 + 2 * n} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages.flatMap((lines, n) => {
      const stream = lines.map(([size, y, text]) => `BT /F ${size} Tf 50 ${y} Td (${text}) Tj ET`);
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * n} 0 R >>`,
        `<< /Length ${stream.join("\n").length} >>\nstream\n${stream.join("\n")}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, n) => `${n + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`;
}

describe("HTML", () => {
  test("gives a page's own text under its headings, and its address", () => {
    const article = read(
      "Shipping.HTML",
      `<!doctype html><html lang="en-GB"><head><title>Shipping | Acme</title>
      <link rel="canonical" href="https://acme.example/help/shipping"><style>p { color: red }</style></head>
      <body><header>Acme <nav><a href="/">Home</a></nav></header>
      <main><header><h1>Shipping</h1></header><script>track("x")</script>
        <p>We ship <em>every</em>   day &amp; night, <del>$9</del> *free* &lt;b&gt;.
        <p><strong><b>Ra</b></strong><b>tes:</b><br>See <a href="../rates?a=1">the list</a> or <a href="javascript:x()">this</a>.
        <table><tr><th>Zone<th>Price<tr><td>EU<td><p>€5</table>
        <ul><li><details><summary>Can I collect?</summary><ol start="3"><li>Ring.<li><b>Wait</b></ol></details></ul>
        <p><b>Never send cash.</b></p>
      </main><footer>© Acme</footer>`,
    );
    expect(article.whole).toMatchObject({
      title: "Shipping",
      url: "https://acme.example/help/shipping",
    });
    expect(outline(article)).toEqual([
      ["Shipping", "We ship every day & night, *free* <b>."],
      ["Rates", "See the list (https://acme.example/rates?a=1) or this.\n\nZone | Price\nEU | €5"],
      ["Can I collect?", "3. Ring.\n4. Wait\n\nNever send cash."],
    ]);
  });

  test("keeps what a shop's editor and theme say by their looks", () => {
    const html = `<h1>Within {{windowDays}} days</h1>
      <button>Is it free?</button><div hidden>It is <span style="text-decoration: line-through;">$9</span> $5<sup>1</sup>.</div>
      <h2>Returns</h2><p><b>Free for members</b></p>
      <h2>Contact</h2><p><b>Phone</b><br><b>555 0142</b></p>`;
    const article = read("a.html", html);
    expect(article.whole.title).toBe("Within 30 days");
    expect(outline(article)).toEqual([
      ["Is it free?", "It is $5¹."],
      ["Returns", "Free for members"],
      ["Phone", "555 0142"],
    ]);
  });

  test("leaves out the frame of a page that marks no main part", () => {
    const html = "<title>Help</title><header>Menu</header><p>Ask us.</p><footer>Legal</footer>";
    expect(outline(read("a.htm", html))).toEqual([["Help", "Ask us."]]);
  });
});

describe("a file as it was saved", () => {
  const LINE = "It’s €5 at the café.";
  test.each([
    ["windows-1252", false],
    ["utf-8", true],
    ["utf-16le", true],
    ["utf-16be", false],
  ])("in %s with CRLF", (encoding, addBOM) => {
    const files = {
      "a.html": `<meta charset="utf-8">\r\n<h1>Fees</h1>\r\n<p>${LINE}\r\n`,
      "a.txt": `Fees\r\n\r\n${LINE}\r\n`,
    };
    for (const [name, text] of Object.entries(files)) {
      const saved = iconv.encode(text, encoding, { addBOM });
      expect(outline(read(name, saved))).toEqual([["Fees", LINE]]);
    }
  });

  test.each([
    ["Shift_JIS", "shift_jis", "返品は30日以内です。"],
    ["gb2312", "gbk", "退货期限为30天。"],
    ["iso-8859-1", "windows-1252", LINE],
    ["iso-8859-1", "utf-8", LINE],
    ["no-such", "windows-1252", LINE],
  ])("that is said to be in %s, and is in %s", (named, encoding, text) => {
    const tag = `<meta http-equiv=Content-Type content="text/html; charset=${named}">`;
    expect(read("a.html", iconv.encode(`${tag}<p>${text}`, encoding)).whole.text).toBe(text);
    expect(decodeHtml(iconv.encode(text, encoding), named)).toBe(text);
  });
});

test("a text file's short lines are headings, and none of its words is lost", () => {
  const text = [
    ...["RETURNS FAQ", "===========", ""],
    ...["How long do I have?", "You have 30 days, from", "  delivery. Write <RMA> on it.", ""],
    ...["What to pack", "", "• the item", "• its *tags*", ""],
    ...["Phone: 555-0142", "", "Thank you"],
  ].join("\r\n");
  const article = read("faq.txt", text);
  expect(article.whole.title).toBe("RETURNS FAQ");
  expect(outline(article)).toEqual([
    ["How long do I have?", "You have 30 days, from delivery. Write <RMA> on it."],
    ["What to pack", "- the item\n- its *tags*\n\nPhone: 555-0142\n\nThank you"],
  ]);
});

test("a text file's questions are headings with no empty line before them", () => {
  const text =
    "FAQ\nDo you ship to Canada?\nYes. Would you rather collect in\nToronto?\nAsk us.\nCan I pay later?\nNo.";
  expect(outline(read("faq.txt", text))).toEqual([
    ["Do you ship to Canada?", "Yes. Would you rather collect in Toronto? Ask us."],
    ["Can I pay later?", "No."],
  ]);
});

test("a PDF's large type is headings, at the start and on a reload", async () => {
  const pdf = pdfOf([
    [
      [20, 740, "Care guide"],
      [14, 700, "Wool"],
      [10, 680, "Wash it by hand"],
      [10, 668, "in cold"],
      [8, 30, "Page 1 of 2"],
    ],
    [
      [10, 740, "water."],
      [14, 700, "Cotton"],
      [10, 680, "Any machine will do."],
      [10, 650, "White 60"],
      [10, 638, "Dyed 30"],
      [8, 30, "Page 2 of 2"],
    ],
  ]);
  const dir = scratchFolder({ "care.pdf": pdf });
  expect(loadArticles(dir).search("How do I wash wool?", "en")[0]).toEqual({
    ...{ ref: "article:care#wool", title: "Care guide", heading: "Wool" },
    ...{ text: "Wash it by hand in cold water.", confident: true },
  });
  const [{ article }] = await rereadFolder(dir, policy, []);
  expect(outline(article)[1]).toEqual(["Cotton", "Any machine will do.\n\nWhite 60\nDyed 30"]);
});

test("Markdown keeps its reference when a page of the same name is added", () => {
  const articles = loadArticles(scratchFolder({ "a.html": "<p>New.</p>", "a.md": "Old." }));
  expect(["article:a", "article:a-2#a"].map((ref) => articles.read(ref)?.text)).toEqual([
    "Old.",
    "New.",
  ]);
});

test("only a web address becomes a link", () => {
  const urlOf = (url) => read("a.md", `---\nurl: ${url}\n---\nText.`).sections[0].section.url;
  expect(["https://acme.example/a", "javascript:alert(1)", "/a"].map(urlOf)).toEqual([
    "https://acme.example/a",
    undefined,
    undefined,
  ]);
});

describe("doctor", () => {
  test("names each file that is skipped, with the cause", () => {
    const articlesDir = scratchFolder({
      "a.md": "Fine.",
      "draft.md": "---\ndraft: true\n---\nNot yet.",
      "b.docx": "PK",
      "c.html": "<script>render()</script>",
      "d.html": "<div>".repeat(100_000),
      "e.pdf": "no PDF",
      "f.txt": Buffer.from([1, 2, 3]),
    });
    const { status, message } = checkArticles({ articlesDir }, policy);
    expect(status).toBe("warning");
    expect(message.replaceAll(join(articlesDir, "/"), "").split("\n").slice(1)).toEqual([
      "Skipped: b.docx is not Markdown, HTML, text or PDF.",
      "Skipped: c.html has no text.",
      "Skipped: d.html cannot be read as HTML: its tags are nested more than 256 deep.",
      "Skipped: e.pdf cannot be read as PDF: Invalid PDF structure.",
      expect.stringContaining("Skipped: f.txt is a binary file"),
    ]);
  });

  test("names an empty folder, and has nothing against the demo's", () => {
    const articlesDir = scratchFolder();
    expect(checkArticles({ articlesDir }, policy).message).toContain(`${articlesDir} holds no`);
    expect(checkArticles({}, policy)).toBe("14 articles in the demo can be read.");
  });
});
