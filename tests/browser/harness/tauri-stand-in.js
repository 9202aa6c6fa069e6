// What Tauri puts into the page before it loads. As in Tauri, each command is a request of its own,
// and the events that it causes arrive before its answer.
(() => {
  if (location.href === 'about:blank') return;
  const callbacks = [];
  const listeners = [];
  const unanswered = new Map();

  const lines = new EventSource('/lines');
  const isOpen = new Promise((resolve) => lines.addEventListener('open', resolve));
  lines.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    if (message.id) settle(message);
    else emit(message);
  });

  function settle({ id, value, error }) {
    if (error) unanswered.get(id)?.reject(error);
    else unanswered.get(id)?.resolve(value);
    unanswered.delete(id);
  }

  function emit({ name, payload }) {
    for (const [id, { event, handler }] of listeners.entries()) {
      if (event === name) callbacks[handler]({ event, id, payload });
    }
  }

  async function invoke(name, args = {}) {
    if (name === 'plugin:event|listen') return isOpen.then(() => listeners.push(args) - 1);
    const id = crypto.randomUUID();
    const answer = new Promise((resolve, reject) => unanswered.set(id, { resolve, reject }));
    fetch('/command', { method: 'POST', body: JSON.stringify({ id, name, args }) });
    return answer;
  }

  window.__TAURI_INTERNALS__ = {
    invoke,
    transformCallback: (callback) => callbacks.push(callback) - 1,
  };
  window.countUnanswered = () => unanswered.size;
})();
