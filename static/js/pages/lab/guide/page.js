// Answers to the questions that readers of the chapter ask.

import { Board } from "../../../board/board.js";
import { START_FEN } from "../../../board/notation.js";
import { element } from "../../../ui/element.js";
import { heading, showInFrame } from "../frame.js";
import { formula, typeset, updateRule } from "../notation.js";
import { link, note } from "../parts.js";
import { chainDemonstration } from "./chain.js";

/** @import { Child } from "../../../ui/element.js" */

const LEAD = "The learner is the one in chapter 1 of Tom Mitchell's Machine Learning.";

/** @param {string} text */
const say = (text) => element("p", {}, ...typeset(text));

/** @type {Record<string, {question: string, answer: () => Child[]}>} */
const TOPICS = {
  formula: {
    question: "What is the formula?",
    answer: () => [
      say(
        "The agent counts a few things on a board b, such as its pieces and its kings. These are the features x_i. It multiplies each by a weight and adds them up:",
      ),
      formula("V(b) = w_0 + w_1 · x_1 + w_2 · x_2 + … + w_n · x_n"),
      say(
        "V(b) is its guess at how the game will end for the side to move: +100 for a win, −100 for a loss. It plays the move that leads to the best guess. The weights are all that it knows.",
      ),
      say(
        "After a game, each position gets a better answer, V_train(b), and each weight takes a small step that brings V(b) nearer to it. This is the least mean squares (LMS) rule:",
      ),
      formula(updateRule(true)),
      say(
        "η is the learning rate. The book has no division by |x|², the sum of the squared features. With it, η is the share of the error that one step removes. Without it, a rate of 0.1 corrects the opening position by 29 times its error, and the weights explode.",
      ),
      link("See it diverge", "#/lab/experiments"),
    ],
  },
  successor: {
    question: "What is Successor(b)?",
    answer: () => [
      say(
        "It is the next position in which the same side is to move: b, after that side's move and the opponent's reply. It is not the best move, nor every possible move, but what happened in this game.",
      ),
      successorBoards(),
      formula("V_train(b) ← V(Successor(b))"),
      say(
        "Two moves, not one, so that both boards are judged from the same side. If the game ends first there is no successor, and V_train(b) is the result.",
      ),
    ],
  },
  guesses: {
    question: "How can training on its own guesses work?",
    answer: () => [
      say(
        "Because one target in each game is no guess: the last, which is the result. So the guesses just before the end get better first. They are the targets of the positions before them, which get better next, and the truth seeps backwards, game by game.",
      ),
      say(
        "Try it. Here the same game is won every time, and each position moves halfway to the value on its right.",
      ),
      chainDemonstration(),
      say(
        "The real agent is quicker, since all positions share one set of weights: what an ending teaches about having more pieces holds at once in the opening. Lambda, λ, hurries it further, by mixing later targets into earlier ones. At 0 it is the book's rule; at 1 every position is trained on the result, which is true but noisy.",
      ),
      say(
        "Nothing promises that this ends at the best weights, and no weight can make up for a missing feature. That is why the lab also measures play.",
      ),
    ],
  },
  errors: {
    question: "Why are there two errors, so far apart?",
    answer: () => [
      say(
        "The training error compares V(b) with V_train(b), which is mostly V's own next guess. An agent that says 0 everywhere agrees with itself on every move but the last. So this error can be small from the start, and need not fall as play improves.",
      ),
      say(
        "The held-out error compares V(b) with real results, in fixed games that no agent learns from. Saying 0 about a game that was won costs 100² = 10,000, and even a good judge cannot foresee the players' blunders. It stays in the thousands, but it can compare any two agents.",
      ),
    ],
  },
  falls: {
    question: "Why can the rating fall while it learns?",
    answer: () => [
      say(
        "Often it has not: a rating comes from a few dozen games, and wanders within its band by luck. Believe a fall only where the bands lie apart.",
      ),
      say(
        "But it can. LMS lowers the squared error, and never looks at the rating. A change that hardly touches the error can change which move comes first, and a change that lowers it a lot may change no move at all. Only the ratios of the weights choose a move. So the chapter's agent plays about as well as it ever will once it has learned that pieces are good, while its held-out error falls for hundreds of games more. To play better it needs better features, not more games.",
      ),
    ],
  },
  moves: {
    question: "Why learn values, and not moves?",
    answer: () => [
      say(
        "What a player needs is ChooseMove, from a board to its best move. But a game's result does not say which of its moves were right, so that function needs a teacher, stored games or a table of correct moves. A value can be learned from results alone.",
      ),
      say(
        "An agent that learns moves ranks the boards that its moves lead to. Where a wrong move ranks too near the correct one, the perceptron rule pushes the two apart. Its numbers only rank the moves of one position, so it cannot look ahead.",
      ),
      link("Design one", "#/lab/design?target=move"),
    ],
  },
  fitting: {
    question: "One example at a time, or all at once?",
    answer: () => [
      say(
        "LMS takes a small step for each example, and forgets it. Each step is cheap, but points only roughly downhill, so the weights never quite come to rest.",
      ),
      say(
        "Batch descent keeps a window of recent examples, and steps down the slope of their summed squared error. Linear programming solves for the least absolute error outright. Both are steadier, and cost more. The cost surface, at the foot of a linear agent's page, draws LMS and batch descent side by side.",
      ),
      link("Compare them in the design tree", "#/lab/design"),
    ],
  },
  seeds: {
    question: "Can I get the same run again?",
    answer: () => [
      say(
        "Yes. Every random choice in a run comes from its seed. The same first weights, settings and seed give the same games and the same weights, whatever the speed, and however often you pause or step. Press Same seed again beside a finished run to check.",
      ),
      say(
        "A run's ratings can differ a little, since they are measured in what time there is. They never change what is learned.",
      ),
    ],
  },
  spread: {
    question: "Is a difference real, or luck?",
    answer: () => [
      say(
        "Another seed plays other games, and ends with other weights. An experiment trains each design on several seeds, and draws their mean as a line and their spread as a band: one standard deviation each way, or least to most. Where two bands lie well apart, the design made the difference. Where they overlap, run more seeds before you believe it.",
      ),
      link("Run an experiment", "#/lab/experiments"),
    ],
  },
  downloads: {
    question: "How do I take it all with me?",
    answer: () => [
      say(
        "Everything, at the top of an agent's or an experiment's page, is one zip of its settings and every chart's data; an agent's also holds its games and the agent itself. Each chart has its own CSV and PNG. The address holds the zoom, the version and the example that you are looking at, so it can be bookmarked.",
      ),
    ],
  },
};

/** @type {import("../../../shell/router.js").PageModule["mount"]} */
export function mount(root, { topic }, signal) {
  /** @param {Record<string, string>} address */
  const visit = ({ topic }) => document.getElementById(`topic-${topic}`)?.scrollIntoView();
  showInFrame(root, "How it learns", signal, async () => {
    const topics = Object.entries(TOPICS);
    const contents = topics.map(([name, { question }]) => link(question, `#/lab/guide/${name}`));
    const answers = topics.map(([name, { question, answer }]) =>
      element(
        "section",
        { class: "card stack", id: `topic-${name}` },
        element("h2", {}, question),
        ...answer(),
      ),
    );
    return [
      heading("How it learns", LEAD),
      element(
        "div",
        { class: "guide" },
        element("nav", { "aria-label": "Questions" }, ...contents),
        element("div", { class: "stack" }, ...answers),
      ),
    ];
  }).then(() => visit({ topic }));
  return visit;
}

function successorBoards() {
  const afterMove = START_FEN.replace("B:", "W:").replace(",11,12", ",12,15");
  const afterReply = afterMove.replace("W:W21,22,23", "B:W19,21,22");
  const figures = [
    ["b: Black to move", START_FEN, ""],
    ["Black plays 11-\u206015", afterMove, "11-15"],
    ["White replies: Successor(b)", afterReply, "23-19"],
  ].map(([caption, fen, move]) => {
    const board = new Board({ label: caption });
    board.show(fen, move || null);
    return element("div", { class: "stack" }, board.element, note(...typeset(caption)));
  });
  return element("div", { class: "three-boards" }, ...figures);
}
