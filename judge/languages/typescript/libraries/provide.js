/** Makes `names` global, and lets `require` find `packages` where the user has not installed them. */
export function provide(names, packages) {
  Object.assign(globalThis, names);
  const installed = globalThis.require;
  if (!installed) return;
  globalThis.require = Object.assign((name) => {
    try {
      return installed(name);
    } catch (error) {
      if (Object.hasOwn(packages, name)) return packages[name];
      throw error;
    }
  }, installed);
}
