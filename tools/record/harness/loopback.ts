const PATCH = `
  import { Server } from 'node:net';
  const { listen } = Server.prototype;
  Server.prototype.listen = function (first, ...rest) {
    const port = Number(first?.port ?? first);
    if (!Number.isInteger(port)) return listen.call(this, first, ...rest);
    return listen.call(this, port, '127.0.0.1', ...rest.filter((each) => typeof each === 'function'));
  };`;

/** A flag for Node that keeps a server on loopback, where the application has no setting for that. */
export const ON_LOOPBACK = `--import=data:text/javascript,${encodeURIComponent(PATCH)}`;
