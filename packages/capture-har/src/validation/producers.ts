/** How `log.creator.name` starts for each known producer, in lower case and without spaces or punctuation. */
const KNOWN_PRODUCERS = new Set(
  [
    // Browsers. Those built on Firefox write their own name.
    'webinspector webkitwebinspector chrome chromium edge opera brave electron safari internetexplorer f12developertools',
    'firefox firebug harexporttrigger floorp librewolf palemoon thunderbird torbrowser waterfox zen',
    // Proxies and sniffers
    'altaproxy anyproxy browsermob browserup burp caido charles devproxy fiddler fluxzy httpcanary httptoolkit httpwatch',
    'martian mitmproxy pcap2har pcapdroid proxyman proxypin reqable requestly surge whistle zap',
    // Automation and measurement
    'browsertime capturehar catchpoint cypress gtmetrix k6 phantomjs playwright pollyjs puppeteer selenium sitespeed',
    'splash webpagetest',
    // API clients, and recorders inside applications
    'advancedrestclient bruno hoppscotch httpsnippet insomnia paw postman rapidapi',
    'axioshartracker axiostracker chucker nodefetchhar pulse',
    // Sanitized captures keep the deviations of their source.
    'rea',
  ].flatMap((names) => names.split(' ')),
);

const VENDOR = /^(?:(?:apple|google|grafana|microsoft|mozilla|neuralegion|owasp|port ?swigger|progress|telerik) )+/;
const LONGEST_NAME = 100;

/** Whether a name's first words spell a known producer, however they are joined: `Polly.JS`, `FiddlerCore`. */
export function isKnownProducer(name: string): boolean {
  const words =
    name
      .slice(0, LONGEST_NAME)
      .replace(/([a-z])(?=[A-Z])/g, '$1 ')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const own = words.join(' ').replace(VENDOR, '').split(' ');
  return own.some((_, last) => KNOWN_PRODUCERS.has(own.slice(0, last + 1).join('')));
}
