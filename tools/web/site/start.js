// Runs main.js. The build puts this inside the page, where it runs whatever the server calls `.js`.

(async () => {
  const modules = new Map();

  async function fetched(name) {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    return response;
  }

  // A browser refuses a module that comes as text/plain, as from Python's server on some Windows
  // PCs. It takes a copy that has the right type, and whose imports are such copies too.
  async function copy(name) {
    const response = await fetched(name);
    let source = (await response.text()).replaceAll("import.meta.url", JSON.stringify(response.url));
    for (const [clause, other] of source.matchAll(/ from "\.\/(\w+\.js)";/g)) {
      if (!modules.has(other)) modules.set(other, copy(other));
      source = source.replace(clause, ` from "${await modules.get(other)}";`);
    }
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  // A new version has taken over. A page that is still loading might get files of both.
  const hadVersion = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (["loading", "failed"].includes(document.getElementById("screen").dataset.state)) location.reload();
    else document.getElementById("renewed").hidden = !hadVersion;
  });

  try {
    if (location.protocol === "file:") throw new Error("it needs a web server, and can't run from a file");
    const isScript = /(java|ecma)script/.test((await fetched("main.js")).headers.get("content-type"));
    await import(isScript ? "./main.js" : await copy("main.js"));
  } catch (error) {
    document.getElementById("notice").textContent = `The game can't start: ${error.message}`;
    document.getElementById("screen").dataset.state = "failed";
  }
})();
