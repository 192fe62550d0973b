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

/** Has the site stored for offline play, and offers any newer build. */
const goOffline = async () => {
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
  // An installed game can stay open for weeks.
  document.addEventListener("visibilitychange", lookForUpdate);
  if (registration.active) lookForUpdate();
};

/** Stores the new build and then reloads, as a reload alone would be answered from the old build's cache. */
const loadNewVersion = async () => {
  const PATIENCE_MS = 30_000;
  document.documentElement.dataset.loading = "other-board";
  const install = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    const next = registration?.installing ?? registration?.waiting;
    while (next && next.state !== "activated" && next.state !== "redundant") {
      await new Promise((resolve) => (next.onstatechange = resolve));
    }
  };
  await Promise.race([install().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  location.reload();
};
