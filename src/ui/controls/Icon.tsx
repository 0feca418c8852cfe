import { type JSX, splitProps } from 'solid-js';
import { spread } from 'solid-js/web';

type Shape = [tag: string, attributes: Record<string, string>];

function draw([tag, attributes]: Shape): SVGElement {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return shape;
}

/**
 * The build has Lucide's icons drawn by this. Its own component makes every attribute of every shape reactive, which
 * was a tenth of the work of starting. An icon takes any SVG attribute; its size and colour are those of the text.
 */
export default function Icon(props: { icon: { node: Shape[] } }): JSX.Element {
  const [own, attributes] = splitProps(props, ['icon']);
  return (
    <svg
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      ref={(svg) => {
        svg.append(...own.icon.node.map(draw));
        if (Object.keys(attributes).length > 0) spread(svg, attributes, true, true);
      }}
    />
  );
}
