export { mitmproxyFormat, readMitmproxy, streamMitmproxy } from './format.ts';
