/** Lists the page's workers as `window.workers`. With `withhold`, no request reaches them. */
export const watchWorkers = (page, withhold) =>
  page.addInitScript((withhold) => {
    window.workers = [];
    window.withhold = withhold;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.workers.push(this);
      }
      postMessage(message) {
        if (message[3] === undefined) [this.isBusy, this.number] = [true, message[1]];
        else this.slicesToPonder = message[3];
        if (!window.withhold) super.postMessage(message);
      }
      terminate() {
        this.isBusy = false;
        super.terminate();
      }
    };
  }, withhold);

export const busyWorkers = (page) => page.evaluate(() => window.workers.filter((worker) => worker.isBusy).length);
