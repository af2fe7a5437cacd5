/** A web address in running text, without the punctuation that ends its sentence. */
const LINK = /(https?:\/\/[\w!#$%&'*+,./:;=?@~-]{0,2000}[\w#$%&+/=@~-])/;

/** The text in pieces, of which every second one is an address. */
export function splitAtLinks(text: string): string[] {
  return text.split(LINK);
}

export function linksIn(text: string): string[] {
  return splitAtLinks(text).filter((_, index) => index % 2 === 1);
}
