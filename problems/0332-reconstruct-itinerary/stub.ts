function findItinerary(tickets: string[][]): string[] {
  throw new Error('Not implemented');
}
