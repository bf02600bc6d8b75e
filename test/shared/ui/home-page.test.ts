import { expect, test } from "vitest";
import { renderHomePage } from "../../../functions/pages/home.tsx";

const LENGTH = 2_000_000;

test.each([..."\"'&<>"])(
  "the error page for 2 MB of %s is small, and shows the error's line",
  (character) => {
    const input = `1 4\n${character.repeat(LENGTH)}x`;
    const error = { message: "A mistake.", line: 2, column: LENGTH + 1 };
    const page = renderHomePage(
      { baseUrl: "http://legwork.example", input, symbols: input, locale: "en" },
      error,
    );
    expect(page.length).toBeLessThan(renderHomePage({ locale: "en" }).length + 2_000);
    expect(page).toContain("<mark>x</mark>");
    expect(page).toContain("too long to repeat");
  },
);

test("the error page repeats a long text that needs no escapes", () => {
  const input = "#".repeat(LENGTH);
  expect(renderHomePage({ input, locale: "en" }, { message: "A mistake.", line: 1 }).includes(input)).toBe(
    true,
  );
});

test("the static page has no command with an undefined address", () => {
  expect(renderHomePage({ locale: "en" })).not.toContain("curl -");
});
