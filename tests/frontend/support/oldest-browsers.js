/** ESLint's settings that keep scripts and styles to what the oldest supported browsers have. */
import { createRequire } from "node:module";
import cssPlugin from "@eslint/css";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 15.4, firefox: 115, chrome: 100 };
const message = "iOS 15.4, Firefox 115 or Chrome 100 lacks it: see docs/browsers.md.";

/** Used only after a check that the browser has it, or with no harm done if it has not. */
const OPTIONAL = `ClipboardItem Notification getCoalescedEvents getNotifications movementX movementY
  pushManager requestPermission share showNotification`.split(/\s+/);
/** A page works, and looks nearly the same, where these are ignored. */
const POLISH = `accent-color forced-color-adjust overflow-anchor overscroll-behavior resize rx
  scrollbar-gutter scrollbar-width text-wrap`.split(/\s+/);
/** All three have these, though not since 2021. The values of a listed property go unchecked. */
const RECENT = ["appearance", "color-scheme", "contain", "outline"];
/** Each needs its `-webkit-` twin beside it. */
const PREFIXED = ["mask", "mask-composite", "mask-image", "print-color-adjust", "user-select"];

const isSupported = (feature) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((entry) => {
      if (!entry?.version_added || entry.flags || entry.prefix || entry.alternative_name) {
        return false;
      }
      const isGone = parseFloat(entry.version_removed) <= oldest;
      return !isGone && parseFloat(entry.version_added.replace("≤", "")) <= oldest;
    }),
  );

const childrenOf = (feature) => Object.entries(feature).filter(([, child]) => child.__compat);
const supportedIn = (feature) =>
  childrenOf(feature).flatMap(([name, child]) => (isSupported(child) ? [name] : []));

/** The globals and members that MDN's data says one of the three lacks. */
function lackingInScripts() {
  const objects = [api, javascript.builtins].flatMap(childrenOf);
  const present = new Set(objects.flatMap(([, feature]) => supportedIn(feature)));
  const [globals, members] = [new Set(), new Map()];
  const restrict = (object, property) => members.set(`${object}.${property}`, { object, property });

  for (const [name, feature] of objects) {
    if (!isSupported(feature)) {
      globals.add(name);
      continue;
    }
    for (const [key] of childrenOf(feature).filter(([, member]) => !isSupported(member))) {
      const property = key.replace(/_static$/, "");
      if (name === "Window") globals.add(property);
      // As in `AbortSignal.timeout` and `navigator.share`.
      restrict(property === key ? name.toLowerCase() : name, property);
      // With no types to go by, an instance's member is known by a name that nothing else has.
      const isDistinct = name === "Array" || /[A-Z]|^(inert|popover)$/.test(key);
      if (isDistinct && !present.has(key)) restrict(undefined, key);
    }
  }
  const isNeeded = (name) => !OPTIONAL.includes(name);
  return {
    globals: [...globals].filter(isNeeded).map((name) => ({ name, message })),
    members: [...members.values()]
      .filter(({ property }) => isNeeded(property))
      .map(({ object, property }) => ({ ...(object && { object }), property, message })),
  };
}

/** Whatever every engine had by 2021, and what else MDN's data says that all three have. */
function allowedInStyles() {
  const [{ properties: options }] = cssPlugin.rules["use-baseline"].meta.schema;
  const properties = supportedIn(css.properties);
  const values = Object.entries(options.allowPropertyValues.properties)
    .filter(([name]) => properties.includes(name))
    .map(([name, { items }]) => [
      name,
      supportedIn(css.properties[name]).filter((value) => items.enum.includes(value)),
    ]);
  return {
    available: 2021,
    allowAtRules: ["page"],
    allowMediaConditions: ["forced-colors"],
    allowProperties: [...RECENT, ...POLISH, ...PREFIXED],
    allowPropertyValues: {
      ...Object.fromEntries(values),
      "align-content": ["start", "end"], // In a grid.
      "font-family": ["ui-monospace"], // The next family stands in.
    },
    allowSelectors: supportedIn(css.selectors).filter((name) =>
      options.allowSelectors.items.enum.includes(name),
    ),
  };
}

const refusing = (...selectors) => [
  "error",
  ...selectors.map((selector) => ({ selector, message })),
];

const NEW_IN_MARKUP = /:has\(|:modal|\s\??(inert|popover(target)?)[=>]/;
const NEW_UNIT = "(cq|[sdl]v[hwib]|[sdl]vm|r?lh)";
const UNGUARDED = ":not(Atrule[name='supports'] *)";

/** A rule has one list of options, so the project's own restricted properties are passed in. */
export function forOldestBrowsers(folder, ownProperties) {
  const { globals, members } = lackingInScripts();
  const scripts = {
    files: [`${folder}/**/*.js`],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-globals": ["error", ...globals],
      "no-restricted-properties": ["error", ...ownProperties, ...members],
      "no-restricted-syntax": refusing(
        "StaticBlock",
        "Literal[regex.pattern=/\\(\\?<[=!]/]",
        "NewExpression[callee.name='FormData'][arguments.length=2]",
        `Literal[value=${NEW_IN_MARKUP}]`,
        `TemplateElement[value.raw=${NEW_IN_MARKUP}]`,
      ),
    },
  };
  const styles = {
    files: [`${folder}/**/*.css`],
    language: "css/css",
    plugins: { css: cssPlugin },
    rules: {
      "css/use-baseline": ["error", allowedInStyles()],
      // That rule reads neither a function's arguments nor a custom property's value.
      "no-restricted-syntax": refusing(
        `Function Dimension[unit=/^${NEW_UNIT}/]${UNGUARDED}`,
        `Raw[value=/\\d${NEW_UNIT}|(color-mix|light-dark|oklch|oklab|round)\\(/]${UNGUARDED}`,
        "FeatureRange",
        ...PREFIXED.map(
          (name) => `Block:has(> [property='${name}']):not(:has(> [property='-webkit-${name}']))`,
        ),
      ),
    },
  };
  return [scripts, styles];
}
