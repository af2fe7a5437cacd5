/** "Re:" and its like, and the tags that a company's mail server adds. */
const REPLY_PREFIXES =
  /^(\s*((re|aw|antw|sv|vs|r|res|rif|odp|ynt|回复|答复|回覆|返信)(\[\d+\])? ?[:：]|\[(ext|external|extern|externe|externo)\]))+\s*/iu;
const FORWARD_PREFIX = /^(fwd?|wg|tr|rv|enc|i|doorst|転送|转发) ?[:：]/iu;

export function bareSubject(subject: string): string {
  return subject.replace(REPLY_PREFIXES, "");
}

export function isForward(subject: string): boolean {
  return FORWARD_PREFIX.test(subject);
}
