/** How `log.creator.name` starts for each known producer, in lower case and without punctuation. */
const KNOWN_PRODUCERS = [
  // Browsers
  'webinspector',
  'webkit web inspector',
  'chrome',
  'chromium',
  'firefox',
  'firebug',
  'har export trigger',
  'safari',
  'internet explorer',
  'f12 developer tools',
  'microsoft edge',
  // Proxies and sniffers
  'alta proxy',
  'browsermob',
  'browserup',
  'burp',
  'charles',
  'fiddler',
  'http toolkit',
  'httpwatch',
  'mitmproxy',
  'owasp zap',
  'pcap2har',
  'pcapdroid',
  'proxyman',
  'reqable',
  'requestly',
  'whistle',
  'zap',
  // Automation and measurement
  'browsertime',
  'capture har',
  'cypress',
  'neuralegion cypress har generator',
  'phantomjs',
  'playwright',
  'polly js',
  'puppeteer',
  'selenium',
  'sitespeed',
  'splash',
  'webpagetest',
  // API clients
  'advanced rest client',
  'bruno',
  'insomnia',
  'postman',
  // Sanitized captures keep the deviations of their source.
  'rea',
];

export function isKnownProducer(name: string): boolean {
  const words = `${name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim()} `;
  return KNOWN_PRODUCERS.some((known) => words.startsWith(`${known} `));
}
