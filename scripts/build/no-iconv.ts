// Stands in for iconv-lite, which the encoding sniffer loads and never calls. It is 300 kB.

export {};
