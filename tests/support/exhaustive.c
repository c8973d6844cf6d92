/* The shortest win by trying everything: no lower bound, and no code of the game's.

   exhaustive CELLS MOST PILE... takes the cards in the cells and then eight columns, each as a
   word with a letter for each card, from '0' for the Ace of clubs on. Suits go clubs, diamonds,
   hearts, spades. It prints the length, or nothing if MOST positions hold no win. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char piles[9][32]; } Table; /* pile 0 is the cells */
typedef struct { char text[62]; } Packed;

static Packed *seen;
static unsigned *slots, count, most, length, cells;

static int rank(char card) { return (card - '0') / 4 + 1; }
static int suit(char card) { return (card - '0') % 4; }
static int red(char card) { return suit(card) == 1 || suit(card) == 2; }
static int fits(char card, char on) { return rank(card) + 1 == rank(on) && red(card) != red(on); }
static int by_letter(const void *a, const void *b) { return *(char *)a - *(char *)b; }

static void count_home(Table *t, int home[4]) {
    for (int s = 0; s < 4; s++) home[s] = 13;
    for (int p = 0; p < 9; p++)
        for (char *c = t->piles[p]; *c; c++) home[suit(*c)]--;
}

static void take(Table *t, int p, int at, int n) {
    memmove(t->piles[p] + at, t->piles[p] + at + n, strlen(t->piles[p]) - at - n + 1);
}

static int send_a_safe_card_home(Table *t, int home[4]) {
    for (int p = 0; p < 9; p++)
        for (int n = strlen(t->piles[p]), at = p && n ? n - 1 : 0; at < n; at++) {
            char c = t->piles[p][at];
            int r = rank(c), one = home[red(c) ? 0 : 1], other = home[red(c) ? 3 : 2];
            if (home[suit(c)] == r - 1 && (r <= 2 || (one >= r - 1 && other >= r - 1))) {
                take(t, p, at, 1);
                return ++home[suit(c)];
            }
        }
    return 0;
}

static void reach(Table t) {
    int home[4];
    count_home(&t, home);
    while (send_a_safe_card_home(&t, home)) continue;
    if (home[0] + home[1] + home[2] + home[3] == 52) exit(printf("%u\n", length) < 0);
    qsort(t.piles[0], strlen(t.piles[0]), 1, by_letter);
    qsort(t.piles[1], 8, sizeof t.piles[1], by_letter);
    char *end = memset(seen[count].text, 0, sizeof(Packed));
    for (int p = 0; p < 9; p++) end = stpcpy(end, t.piles[p]) + 1;
    unsigned hash = 0;
    for (char *c = seen[count].text; c < end; c++) hash = (hash ^ *c) * 16777619;
    for (hash %= 2 * most + 1; slots[hash]; hash = (hash + 1) % (2 * most + 1))
        if (!memcmp(&seen[slots[hash] - 1], &seen[count], sizeof(Packed))) return;
    if ((slots[hash] = ++count) == most) exit(0);
}

static void try_every_move(Table t) {
    int home[4], empty = 0, free_cells = cells - strlen(t.piles[0]);
    count_home(&t, home);
    for (int p = 1; p < 9; p++) empty += !*t.piles[p];
    for (int p = 0; p < 9; p++)
        for (int size = strlen(t.piles[p]), at = size - 1; at >= 0; at--) {
            char *run = t.piles[p] + at;
            int n = p ? size - at : 1;
            if (n > 1 && !fits(run[1], run[0])) break;
            Table rest = t;
            take(&rest, p, at, n);
            if (n == 1 && home[suit(*run)] == rank(*run) - 1) reach(rest);
            for (int to = 0; to < 9; to++) {
                int held = strlen(t.piles[to]), room = (free_cells + 1) << (empty - (to && !held));
                int takes = to ? !held || fits(*run, t.piles[to][held - 1]) : n == 1 && free_cells;
                if (to == p || !takes || n > room) continue;
                Table after = rest;
                strncat(after.piles[to], run, n);
                reach(after);
            }
        }
}

int main(int argc, char **argv) {
    Table t = {0};
    cells = atoi(argv[1]), most = atoi(argv[2]);
    seen = calloc(most, sizeof(Packed)), slots = calloc(2 * most + 1, sizeof *slots);
    for (int p = 0; p < 9; p++) strcpy(t.piles[p], argv[3 + p]);
    reach(t);
    for (unsigned next = 0, level_ends = 0; next < count; next++) {
        if (next == level_ends) length++, level_ends = count;
        char *text = seen[next].text;
        for (int p = 0; p < 9; p++) text += strlen(strcpy(t.piles[p], text)) + 1;
        try_every_move(t);
    }
}
