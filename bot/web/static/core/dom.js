/**
 * Views describe elements with `h`, and `render` makes the document match.
 *
 * Elements are changed in place, so focus, scrolling and transitions survive. Strings only ever
 * become text nodes: nothing here can turn a person's text into markup.
 */

/** @typedef {{tag: string, props: Props, children: Child[]}} View */
/** @typedef {View | string} Child */
/** @typedef {Child | number | false | null | undefined | readonly Content[]} Content */
/**
 * Attributes, with three exceptions: `on…` is a handler, `--…` is a CSS variable, and an element
 * whose `key` changes is made anew.
 * @typedef {Record<string, unknown>} Props
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as `button.primary`.
 * @param {Props} [props]
 * @param {Content[]} content
 * @returns {View}
 */
export function h(selector, props = {}, ...content) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || null }, children: flatten(content) };
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
export function render(parent, content) {
  const children = flatten(content);
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && matches(old, child) ? old : create(parent, child);
    update(node, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * What is left out keeps its place as an empty text, so that its siblings keep their elements.
 * @param {Content} content
 * @returns {Child[]}
 */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  return [typeof content === "number" ? String(content) : /** @type {Child} */ (content || "")];
}

/** @type {(node: Node, child: Child) => boolean} */
function matches(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const before = drawn.get(node);
  return before?.tag === child.tag && before.props.key === child.props.key;
}

/** @type {(parent: Element, child: Child) => ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  return child.tag === "svg" || parent instanceof SVGElement
    ? document.createElementNS(SVG, child.tag)
    : document.createElement(child.tag);
}

/** @type {(node: Node, child: Child) => void} */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, child);
  for (const name of Object.keys({ ...before, ...child.props })) {
    if (name !== "key" && child.props[name] !== before[name]) set(element, name, child.props[name]);
  }
  render(element, child.children);
}

/** @type {(element: HTMLElement, name: string, value: unknown) => void} */
function set(element, name, value) {
  const isAbsent = value === null || value === undefined;
  if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
  else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? null : String(value));
  else if (isAbsent || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @type {(count: number) => number[]} */
export const range = (count) => Array.from({ length: count }, (_each, index) => index);
