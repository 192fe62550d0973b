// Registers www/offline/service-worker.js, and listens to it.
/* global files */
/* exported goOffline, loadNewVersion */
"use strict";

/**
 * A service worker answers only below its folder's slash. Once it can, the address gains that
 * slash, so that a reload or a bookmark works offline. This page itself stays out of its care.
 * @param {ServiceWorkerRegistration} registration
 */
const addFinalSlash = (registration) => {
  const add = () => history.replaceState(history.state, "", registration.scope + location.search + location.hash);
  const follow = () =>
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (target !== registration.active) return;
      add();
      registration.active?.postMessage("");
    });
  if (registration.active) add();
  registration.onupdatefound = follow;
  follow();
};

/** @param {ServiceWorker} worker @returns {Promise<void>} Settles once it has stored its build, or has failed to. */
const installed = async (worker) => {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
};

/** Has the site stored for offline play, and tries again if a download fails. */
const goOffline = async () => {
  const FIRST_PAUSE_MS = 2000;
  const LONGEST_PAUSE_MS = 600_000;
  for (let pause = FIRST_PAUSE_MS; navigator.serviceWorker && pause < LONGEST_PAUSE_MS; pause *= 2) {
    const registration = await register().catch(() => undefined);
    const next = registration?.installing ?? registration?.waiting;
    if (next) await installed(next);
    if (registration?.active) return;
    await new Promise((resolve) => {
      setTimeout(resolve, pause);
      addEventListener("online", resolve, { once: true });
    });
  }
};

/** @returns {Promise<ServiceWorkerRegistration>} The service worker's, which then offers any newer build. */
const register = async () => {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(files.locate("service-worker.js"));
  workers.onmessage = ({ data }) => {
    document.getElementById("update")?.toggleAttribute("hidden", data === files.version);
  };
  // Until this site's worker takes over, another site's may be in charge.
  const askForVersion = () => workers.controller === registration.active && workers.controller?.postMessage("");
  workers.oncontrollerchange = askForVersion;
  // A message would wake the old worker just as it makes way, and hold up the new one.
  if (!registration.waiting) askForVersion();
  if (!location.href.startsWith(registration.scope)) addFinalSlash(registration);
  const lookForUpdate = () => navigator.onLine && !document.hidden && registration.update().catch(() => {});
  // An installed game can stay open for weeks. A retry's handler takes the place of this one.
  document.onvisibilitychange = lookForUpdate;
  if (registration.active) lookForUpdate();
  return registration;
};

/** Stores the new build and then reloads, as a reload alone would be answered from the old build's cache. */
const loadNewVersion = async () => {
  const PATIENCE_MS = 30_000;
  document.documentElement.dataset.loading = "other-board";
  const install = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    const next = registration?.installing ?? registration?.waiting;
    if (next) await installed(next);
  };
  await Promise.race([install().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  location.reload();
};
