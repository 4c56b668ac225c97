/** Makes an element with some properties, `data-` attributes and content. */
export function element(tag, { dataset, ...properties }, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, dataset);
  made.append(...content);
  return made;
}
