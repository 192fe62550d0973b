export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps carry their own times, so a busy machine cannot stretch the gap between them. */
export async function tapAt(table, points, secondsApart) {
  const devtools = await table.page.context().newCDPSession(table.page);
  let timestamp = Date.now() / 1000;
  for (const point of points) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    timestamp += secondsApart;
  }
}

export async function tapCells(table, cells, secondsApart) {
  await tapAt(table, await Promise.all(cells.map((cell) => centre(table.cell(cell)))), secondsApart);
}

/** The fingers rest before they lift. Otherwise the page glides on, and the next tap only stops it. */
export async function spreadFingers(table, { x, y }) {
  const devtools = await table.page.context().newCDPSession(table.page);
  const timestamp = Date.now() / 1000 - 2;
  for (let apart = 20; apart <= 170; apart += 10) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: apart === 20 ? "touchStart" : "touchMove",
      touchPoints: [-1, 1].map((side, id) => ({ id, x: x + side * apart, y })),
      timestamp: timestamp + apart / 200,
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
