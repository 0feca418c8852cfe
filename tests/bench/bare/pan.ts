// One image on a canvas of the app's size, moved by the same wheel and mouse events.
const [width, height] = location.hash.slice(1).split('x').map(Number);
const [canvas, image] = [1, 4].map((scale) =>
  Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale }),
);
const [context, painter] = [canvas.getContext('2d'), image.getContext('2d')];
for (let x = 0; x < image.width; x += 8) {
  painter.fillStyle = `hsl(${x} 40% 60%)`;
  painter.fillRect(x, 0, 8, image.height);
}
const camera = { x: 0, y: 0, k: 1 };
let frame = 0;

function draw() {
  frame = 0;
  // Wrapped and clamped, so that the image always fills the canvas, as the map does.
  const [k, x, y] = [Math.max(0.5, camera.k), Math.abs(camera.x) % width, Math.abs(camera.y) % height];
  context.drawImage(image, -x, -y, image.width * k, image.height * k);
}

canvas.addEventListener('wheel', ({ deltaY }) => {
  camera.k *= 2 ** (-deltaY / 500);
  frame ||= requestAnimationFrame(draw);
});
addEventListener('mousemove', ({ clientX, clientY }) => {
  Object.assign(camera, { x: clientX, y: clientY });
  frame ||= requestAnimationFrame(draw);
});
document.body.append(canvas);
draw();
