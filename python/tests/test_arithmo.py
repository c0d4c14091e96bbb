import multiprocessing
import os
import pickle
import signal
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

import arithmo


def count_losers(to):
    return len(arithmo.losing("square", to=to))


class Package(unittest.TestCase):
    def test_the_attributes_are_the_json_keys(self):
        solution = arithmo.solve("square", 19)
        self.assertEqual((solution.best, solution["remoteness"]), (["10", "15"], 5))
        self.assertEqual(solution.moves[-1].outcome, "loss")
        self.assertFalse(hasattr(solution, "margin"))
        self.assertEqual(pickle.loads(pickle.dumps(solution)), solution)

    def test_positions_and_rules_are_written_as_python_has_them(self):
        self.assertEqual(arithmo.solve("nim", [3, 4, 5]).best, ["1,4,5"])
        self.assertEqual(arithmo.solve("square", 1, rules={"play": "misere"}).outcome, "loss")
        self.assertEqual(arithmo.show("tennis", moves=[76, 41]).position, "76 41")
        self.assertEqual(arithmo.play("square", 19, "take 4").position, "15")
        self.assertEqual(arithmo.choose("square", 14, level="master"), "5")
        record = '[Game "square"]\n71'.encode("utf-16")
        self.assertEqual(arithmo.show(record=record).position, "71")

    def test_big_integers_are_ints(self):
        remoteness = arithmo.solve("wythoff", (10**5000, 10**5001), values="remoteness").remoteness
        self.assertIsInstance(remoteness, int)
        self.assertGreater(remoteness, 10**4999)

    def test_tables_have_a_list_for_each_column(self):
        self.assertEqual(arithmo.table("kayles", to=100)["nim"][:8], [0, 1, 2, 3, 1, 4, 3, 2])
        self.assertEqual(arithmo.table("square", from_=4, to=5)["position"], [4, 5])
        self.assertEqual(arithmo.losing("square", to=1e1), [0, 2, 5, 7, 10])
        self.assertEqual(arithmo.losing("wythoff", to=5), [(0, 0), (1, 2), (3, 5)])
        self.assertEqual(arithmo.period("subtract:2,5,7").period, 22)

    def test_bad_input_raises(self):
        for position, code in [("7x", 2), (1.5, 2), (-4, 2), ("7\0", 2), (10**18, 3)]:
            with self.assertRaises(arithmo.Error) as caught:
                arithmo.solve("square", position)
            self.assertEqual(caught.exception.code, code)

    def test_ctrl_c_stops_a_long_call(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt):
            arithmo.request("perft", game="rithmo", depth=9)
        self.assertEqual(arithmo.solve("square", 20).outcome, "loss")

    def test_threads_and_forked_processes_work_apart(self):
        expected = count_losers(3 * 10**6)
        with ThreadPoolExecutor(2) as threads:
            self.assertEqual(list(threads.map(count_losers, [3 * 10**6] * 2)), [expected] * 2)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            self.assertGreater(pool.apply_async(count_losers, [10**7]).get(60), expected)


if __name__ == "__main__":
    unittest.main()
