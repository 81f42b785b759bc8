// Screens describe what they want with `h`, and `patch` changes the page to match, so that
// focus, scrolling and a tap in progress outlive each new view. Text is only ever a text node.

/** @typedef {Record<string, any>} Props */

export class Tag {
	/** @param {string} name @param {Props} props @param {Child[]} children */
	constructor(name, props, children) {
		this.name = name;
		this.props = props;
		this.children = children;
	}
}

/**
 * `h("p.note", { class: { wide: true }, style: { "--n": 3 }, onclick }, "text")`.
 * An element whose `key` changes is made afresh. `mount` is called with a new one.
 * @param {string} selector @param {(Props | Child)[]} rest
 */
export function h(selector, ...rest) {
	const [name, ...classes] = selector.split(".");
	const props = rest[0]?.constructor === Object ? { .../** @type {Props} */ (rest.shift()) } : {};
	classes.push(...Object.keys(props.class ?? {}).filter((each) => props.class[each]));
	props.class = classes.join(" ") || null;
	return new Tag(name || "div", props, /** @type {Child[]} */ (rest));
}

/** @param {Child} label @param {(event: MouseEvent) => void} onclick @param {Props} props */
export const button = (label, onclick, classes = "", props = {}) =>
	h(`button${classes}`, { type: "button", onclick, ...props }, label);

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/** @param {Element} parent @param {Child} wanted @param {() => void} acted Follows each handler. */
export function patch(parent, wanted, acted = () => {}) {
	const children = /** @type {unknown[]} */ ([wanted]).flat(9);
	children.forEach((child, place) => {
		const old = parent.childNodes[place];
		const node = child instanceof Tag ? element(parent, old, child, acted) : text(old, child);
		if (!old) parent.append(node);
		else if (node !== old) old.replaceWith(node);
	});
	while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** What is left out keeps an empty place, so that its neighbours keep theirs.
 * @param {Node} old @param {unknown} child */
function text(old, child) {
	const data = typeof child === "boolean" ? "" : String(child ?? "");
	if (!(old instanceof Text)) return new Text(data);
	if (old.data !== data) old.data = data;
	return old;
}

/** @param {Element} parent @param {Node} old @param {Tag} tag @param {() => void} acted */
function element(parent, old, tag, acted) {
	const was = drawn.get(old);
	const kept = was?.name === tag.name && was.props.key === tag.props.key;
	const space = tag.name === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
	const node = /** @type {HTMLElement & Props} */ (
		kept ? old : document.createElementNS(space, tag.name)
	);
	const before = kept ? was.props : {};
	patch(node, tag.children, acted);
	for (const name in { ...before, ...tag.props }) {
		const value = tag.props[name];
		if (name === "mount") {
			if (!kept) queueMicrotask(() => value(node));
		} else if (name.startsWith("on")) {
			node[name] = value && ((/** @type {Event} */ event) => [value(event), acted()]);
		} else if (name === "style") {
			for (const key in { ...before.style, ...value })
				node.style.setProperty(key, value?.[key] ?? "");
		} else if (name === "checked" || (name === "value" && tag.name === "select")) {
			if (node[name] !== value) node[name] = value;
		} else if (name !== "key" && value !== before[name]) {
			const absent = (value ?? false) === false && !(name.startsWith("aria-") && value === false);
			if (name === "value") node.value = value ?? "";
			else if (absent) node.removeAttribute(name);
			else node.setAttribute(name, value);
		}
	}
	drawn.set(node, tag);
	return node;
}
