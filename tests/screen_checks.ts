/** What every screen of the page has to pass. Each check returns its findings, in words. */
import axe from "axe-core";
import type { Page } from "playwright-core";

export const PHONE = { width: 320, height: 640 };
export const LAPTOP = { width: 1280, height: 800 };

/** By all of axe-core's usual rules: WCAG 2.1 AA, and its best practices. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!await page.evaluate("'axe' in globalThis")) await page.evaluate(axe.source);
  return await page.evaluate(async () => {
    // A colour in mid-transition would be measured as it is.
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await globalThis.axe.run({
      resultTypes: ["violations"],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`)
    );
  });
}

/** Sideways scrolling, and controls that are cut or that a finger cannot reach. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate((width) => {
    const FINGER = 24;
    const CONTROLS = "a[href], button, input, select, textarea, summary";
    /** Their lines cannot be broken, so each may scroll within its own box. */
    const UNBREAKABLE = "pre, pre > code, table, .maths, .scroller, .cm-scroller, textarea, input";
    const top = document.querySelector("dialog:modal") ?? document.documentElement;
    const shown = (selector) =>
      [top, ...top.querySelectorAll("*")].filter((element) =>
        element.matches(selector) && element.checkVisibility({ visibilityProperty: true })
      );
    const describe = (element) =>
      `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ` +
      (element.ariaLabel ?? element.textContent).slice(0, 40);
    const overflows = (element) => element.scrollWidth > element.clientWidth + 1;

    const scrollsSideways = (element) =>
      element === document.documentElement
        ? element.scrollWidth > width
        : overflows(element) && /auto|scroll/.test(getComputedStyle(element).overflowX);
    const isCut = (control) => {
      const { left, right } = control.getBoundingClientRect();
      return left < 0 || right > width + 0.5 || (control.matches("button") && overflows(control));
    };
    const isCovered = (control) => {
      control.scrollIntoView({ block: "center", behavior: "instant" });
      const { left, right, y, height } = control.getClientRects()[0];
      return [left + 3, (left + right) / 2, right - 3].some((x) =>
        !control.contains(document.elementFromPoint(x, y + height / 2))
      );
    };
    const controls = shown(CONTROLS).filter((control) => !control.disabled);
    // axe-core's rule for this also counts what happens to be scrolled under a bar.
    const small = controls.map((control) => ({ control, box: control.getBoundingClientRect() }))
      .filter(({ box }) => Math.min(box.width, box.height) < FINGER)
      .map(({ control, box }) => ({
        control,
        x: box.x + box.width / 2,
        y: box.y + box.height / 2,
      }));
    const cramped = small.filter((one) =>
      small.some((other) => other !== one && Math.hypot(one.x - other.x, one.y - other.y) < FINGER)
    );
    return Object.entries({
      "is too small for a finger": cramped.map(({ control }) => control).filter((control) =>
        !control.matches("p a, li a")
      ),
      "scrolls sideways": shown(`:not(${UNBREAKABLE})`).filter(scrollsSideways),
      "is cut": controls.filter(isCut),
      "is covered": controls.filter(isCovered),
    }).flatMap(([fault, elements]) => elements.map((element) => `${describe(element)} ${fault}`));
  }, PHONE.width);
}
