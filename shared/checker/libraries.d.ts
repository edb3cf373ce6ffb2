// The types of a library that brings none.

declare module "html-encoding-sniffer" {
  export default function sniffEncoding(
    bytes: Uint8Array,
    options: { defaultEncoding?: string; transportLayerEncodingLabel?: string },
  ): string;
}
